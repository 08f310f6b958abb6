/* A wall of parcel lockers. A courier leaves a parcel, and its owner opens the door with a code.
   Too many wrong codes jam the door until a keeper frees it.

   It proves, and still has a flaw: `night` gives back the tries of every locker that is not jammed,
   so somebody who guesses twice a day is never stopped. lockers.script finds it. */

SPECIFICATION parcel_lockers
LEVEL Top_Level

TYPE
  locker,
  natural IS TYPEDEF n: INTEGER (n >= 0)

CONSTANT
  allowance: natural,
  code(locker): INTEGER

VARIABLE
  full(locker), jammed(locker): BOOLEAN,
  tries(locker): natural,
  delivered: natural

AXIOM
  allowance > 1

INITIAL
  delivered = 0
  & FORALL l: locker (~full(l) & ~jammed(l) & tries(l) = allowance)

INVARIANT
  FORALL l: locker ((jammed(l) <-> tries(l) = 0) & (jammed(l) -> full(l)))

CONSTRAINT
  delivered >= delivered'

TRANSITION leave(l: locker)
  ENTRY ~full(l)
  EXIT  full(l) BECOMES TRUE & tries(l) BECOMES allowance

TRANSITION enter(l: locker, guess: INTEGER)
  ENTRY  full(l) & ~jammed(l) & guess = code(l)
  EXIT   full(l) BECOMES FALSE & delivered = delivered' + 1
  EXCEPT full(l) & tries(l) = 1
  EXIT   tries(l) BECOMES 0 & jammed(l) BECOMES TRUE
  EXCEPT full(l) & ~jammed(l)
  EXIT   tries(l) BECOMES tries'(l) - 1

TRANSITION free(l: locker)
  ENTRY jammed(l)
  EXIT  jammed(l) BECOMES FALSE & tries(l) BECOMES 1

TRANSITION night
  EXIT FORALL l: locker (IF ~jammed'(l) THEN tries(l) = allowance FI)

END Top_Level
END parcel_lockers
