// The bridge in the object-oriented style. A car on it still counts as being where it came from.
class Place {
  #cars: number;

  constructor(cars: number) {
    this.#cars = cars;
  }

  get cars(): number {
    return this.#cars;
  }

  sendTo(other: Place): boolean {
    if (this.#cars === 0) return false;
    this.#cars -= 1;
    other.#cars += 1;
    return true;
  }
}

class Bridge extends Place {
  towards: 'island' | 'mainland' = 'island';

  admit(from: Place, towards: Bridge['towards']): boolean {
    if ((this.cars > 0 && this.towards !== towards) || !from.sendTo(this)) return false;
    this.towards = towards;
    return true;
  }
}

/** An adapter: it builds the objects, and names the four ways in which a car can move. */
export default function crossing(d: number, fleet: number) {
  const [mainland, island, bridge] = [new Place(fleet), new Place(0), new Bridge(0)];
  return {
    mainland,
    island,
    bridge,
    leaveMainland: () => island.cars + bridge.cars < d && bridge.admit(mainland, 'island'),
    toIsland: () => bridge.towards === 'island' && bridge.sendTo(island),
    leaveIsland: () => bridge.admit(island, 'mainland'),
    toMainland: () => bridge.towards === 'mainland' && bridge.sendTo(mainland),
  };
}
