/* bridge.pspec, as one would write it in Promela: one state and one assertion for each step. */
#define CAPACITY 2240
#define CHECK assert(outward + island + homeward <= CAPACITY && (outward == 0 || homeward == 0))

short outward, island, homeward;

active proctype bridge() {
  do
  :: d_step { outward + island < CAPACITY && homeward == 0 -> outward++; CHECK }
  :: d_step { outward > 0 -> outward--; island++; CHECK }
  :: d_step { island > 0 && outward == 0 -> island--; homeward++; CHECK }
  :: d_step { homeward > 0 -> homeward--; CHECK }
  od
}
