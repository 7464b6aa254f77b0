about: Miso ignores a stick, begs for a fish, eats it from Alex's hand, and has no room for a second.
ticks: 240

players:
  - { name: Alex, at: [0.5, 64, 0.5], holding: stick }

pets:
  - { name: Miso, species: hungry_cat, owner: Alex, at: [4.5, 64, 0.5] }

events:
  - { tick: 40, player: Alex, holding: { item: cod, amount: 3 } }
  - { tick: 120, player: Alex, click: Miso }
  - { tick: 200, player: Alex, click: Miso }

expect:
  - { pet: Miso, never_runs: hungry/beg, between: [1, 39] }
  - { pet: Miso, effect: sound, name: entity.cat.beg_for_food, between: [40, 120] }
  - { pet: Miso, near: Alex, within: 2.5, tick: 119 }
  - { pet: Miso, starts: hungry/eat, tick: 120 }
  - { pet: Miso, effect: sound, name: entity.generic.eat, times: 3 }
  - { player: Alex, chat: stays here, never: true, between: [1, 199] }
  - { player: Alex, chat: stays here, tick: 200 }
  - { player: Alex, has: cod, amount: 2 }
