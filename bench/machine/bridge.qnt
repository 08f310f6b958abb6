// bridge.pspec, as one would write it in Quint.
module bridge {
  pure val capacity = 2240
  var outward: int
  var island: int
  var homeward: int

  action init = all { outward' = 0, island' = 0, homeward' = 0 }

  action step = any {
    all { outward + island < capacity, homeward == 0, outward' = outward + 1, island' = island, homeward' = homeward },
    all { outward > 0, outward' = outward - 1, island' = island + 1, homeward' = homeward },
    all { island > 0, outward == 0, outward' = outward, island' = island - 1, homeward' = homeward + 1 },
    all { homeward > 0, outward' = outward, island' = island, homeward' = homeward - 1 },
  }

  val constraints = outward + island + homeward <= capacity and (outward == 0 or homeward == 0)
}
