about: Pip finds the hay and calls the flock. Two hens come running; the one out of earshot does not.
ticks: 260

players:
  - { name: Alex, at: [0.5, 64, 12.5] }

pets:
  - { name: Pip, species: hen, at: [3.5, 64, 0.5] }
  - { name: Dot, species: hen, at: [-9.5, 64, 4.5] }
  - { name: Peg, species: hen, at: [12.5, 64, -6.5] }
  - { name: Loner, species: hen, at: [-25.5, 64, 12.5] }

events:
  - { tick: 20, at: [0, 63, 0], block: hay_block }

expect:
  - { pet: Pip, effect: sound, name: entity.chicken.ambient, times: 1 }
  - { effect: heard, name: signal, times: 2 }
  - { pet: Dot, near: [0.5, 64, 0.5], within: 2.5 }
  - { pet: Peg, near: [0.5, 64, 0.5], within: 2.5 }
  - { effect: sound, name: entity.generic.eat, times: 9 }
  - { pet: Loner, travels: 0 }
