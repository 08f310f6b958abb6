export const EXIT = {
  done: 0,
  /** A finding is an error. */
  faulty: 1,
  /** Bad usage, or a file that cannot be read or written. */
  unusable: 2,
  interrupted: 130,
} as const;
