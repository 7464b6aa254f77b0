about: A hurt waddler eats the two cod that a passer-by dropped, one at a time, and leaves the bone.
ticks: 300
players:
  - { name: Sam, at: [0.5, 64, 9.5] }
pets:
  - { name: thief, species: snow_waddler, at: [0.5, 64, 0.5] }
events:
  - { tick: 1, pet: thief, health: 5 }
  - { tick: 1, drop: bone, at: [1.5, 64, 0.5] }
  - { tick: 1, player: Sam, throw: { item: cod, amount: 2 }, to: [5.5, 64, 3.5] }
expect:
  - { pet: thief, near: [5.5, 64, 3.5], within: 1.2, between: [20, 80] }
  - { pet: thief, effect: eat, name: cod, times: 2 }
  - { pet: thief, effect: sound, name: entity.generic.eat, times: 2 }
  - { pet: thief, health: 9 }
  - { mob: cod, present: false }
  - { mob: bone, present: true }
