/** A message, with what stands between backquotes as code. */
export const Prose = ({ children }: { children: string }) => (
  <>{children.split('`').map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>
);
