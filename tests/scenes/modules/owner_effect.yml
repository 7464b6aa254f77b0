about: The blue jelly keeps its owner's night vision topped up, until they leave it behind.
ticks: 800
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
  - { name: Sam, at: [0.5, 64, 2.5] }
pets:
  - { name: blue, species: moon_jelly, variant: moon_jelly_blue, owner: Alex, at: [2.5, 65.5, 0.5], staying: true }
  - { name: plain, species: moon_jelly, variant: moon_jelly, owner: Sam, at: [2.5, 65.5, 2.5] }
events:
  - { tick: 400, player: Alex, teleport: [20.5, 64, 0.5] }
expect:
  - { player: Alex, potion: night_vision, throughout: [1, 670] }
  - { player: Alex, potion: night_vision, never: true, between: [700, 800] }
  - { player: Sam, potion: night_vision, never: true }
