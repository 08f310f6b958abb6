// lending.pspec, as one would write it in Quint.
module lending {
  pure val MEMBERS = Set("ann", "bob", "cy")
  pure val BOOKS = Set("atlas", "bible", "codex", "diary", "epic")
  var borrowed: Set[(str, str)]
  var reserved: Set[(str, str)]

  def isOut(b) = borrowed.exists(loan => loan._2 == b)
  def isReserved(b) = reserved.exists(wish => wish._2 == b)
  def loans(m) = borrowed.filter(loan => loan._1 == m).size()

  action init = all { borrowed' = Set(), reserved' = Set() }

  action step = {
    nondet m = MEMBERS.oneOf()
    nondet b = BOOKS.oneOf()
    val pair = Set((m, b))
    any {
      all {
        not(isOut(b)), loans(m) < 3, reserved.contains((m, b)) or not(isReserved(b)),
        borrowed' = borrowed.union(pair), reserved' = reserved.exclude(pair),
      },
      all { borrowed.contains((m, b)), borrowed' = borrowed.exclude(pair), reserved' = reserved },
      all { isOut(b), not(borrowed.contains((m, b))), not(isReserved(b)), borrowed' = borrowed, reserved' = reserved.union(pair) },
      all { reserved.contains((m, b)), borrowed' = borrowed, reserved' = reserved.exclude(pair) },
    }
  }

  val constraints = and {
    borrowed.forall(one => borrowed.forall(other => one._2 == other._2 implies one._1 == other._1)),
    MEMBERS.forall(m => loans(m) <= 3),
  }
}
