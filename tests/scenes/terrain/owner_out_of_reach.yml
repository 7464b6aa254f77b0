about: A fox waits quietly under an owner who is flying, and teleports up when they land on a tower.
ticks: 500
world:
  blocks:
    - { from: [8, 64, -2], to: [12, 75, 2], block: stone }
players:
  - { name: Alex, at: [0.5, 80, 0.5], flying: true }
pets:
  - { name: fox, species: trail_fox, owner: Alex, at: [-8.5, 64, 0.5] }
events:
  - { tick: 300, player: Alex, teleport: [10.5, 76, 0.5] }
expect:
  - { pet: fox, near: [0.5, 64, 0.5], within: 2.5, throughout: [60, 299] }
  - { pet: fox, travels: 0, between: [60, 299] }
  - { pet: fox, effect: teleport, never: true, between: [1, 299] }
  - { pet: fox, near: Alex, between: [300, 400] }
  - { pet: fox, height: 76, tick: 400 }
