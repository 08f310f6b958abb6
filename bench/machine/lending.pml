/* lending.pspec, as one would write it in Promela: one state and one assertion for each step. */
byte borrowed[15], reserved[15];

#define AT(relation, m, b) relation[(m) * 5 + (b)]
#define OF(relation, b) (AT(relation, 0, b) + AT(relation, 1, b) + AT(relation, 2, b))
#define LOANS(m) (AT(borrowed, m, 0) + AT(borrowed, m, 1) + AT(borrowed, m, 2) + AT(borrowed, m, 3) + AT(borrowed, m, 4))
#define ONE(b) (OF(borrowed, b) <= 1)
#define CHECK assert(ONE(0) && ONE(1) && ONE(2) && ONE(3) && ONE(4) && \
  LOANS(0) <= 3 && LOANS(1) <= 3 && LOANS(2) <= 3)

#define STEPS(m, b) \
  :: d_step { OF(borrowed, b) == 0 && LOANS(m) < 3 && (AT(reserved, m, b) || OF(reserved, b) == 0) -> \
       AT(borrowed, m, b) = 1; AT(reserved, m, b) = 0; CHECK } \
  :: d_step { AT(borrowed, m, b) -> AT(borrowed, m, b) = 0; CHECK } \
  :: d_step { OF(borrowed, b) > 0 && !AT(borrowed, m, b) && OF(reserved, b) == 0 -> AT(reserved, m, b) = 1; CHECK } \
  :: d_step { AT(reserved, m, b) -> AT(reserved, m, b) = 0; CHECK }
#define MEMBER(m) STEPS(m, 0) STEPS(m, 1) STEPS(m, 2) STEPS(m, 3) STEPS(m, 4)

active proctype lending() {
  do
  MEMBER(0) MEMBER(1) MEMBER(2)
  od
}
