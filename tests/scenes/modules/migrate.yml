about: A flock crosses the night sky at its own pace and height, and is gone when its time is up.
ticks: 1900
world: { time: 14000 }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
events:
  - { tick: 10, player: Alex, command: /fmm petmigrate moon_jelly }
expect:
  - { pets: [8, 14], species: moon_jelly, wild: true, throughout: [40, 1700] }
  - { pet: moon_jelly-1, runs: migrate, throughout: [40, 1700] }
  - { pet: moon_jelly-1, height: [86, 98], throughout: [40, 1700] }
  - { pet: moon_jelly-1, travels: [148, 152], between: [200, 1200] }
  - { pet: moon_jelly-1, near: Alex, within: 36, between: [40, 1700] }
  - { pets: 0 }
