about: A colony of waddlers marches over a ridge and round a wall to the pond, stays there, and marches home at dusk.
ticks: 1700
world:
  time: 1000
  blocks:
    - { from: [12, 64, -20], to: [15, 64, 20], block: snow_block }
    - { from: [22, 64, -4], to: [22, 66, 4], block: stone }
    - { from: [34, 60, -5], to: [44, 63, 5], block: water }
players:
  - { name: Alex, at: [0.5, 64, 30.5] }
pets:
  - { name: waddler, species: snow_waddler, at: [0.5, 64, 0.5], count: 4, spacing: 2 }
events:
  - { tick: 1000, time: 10500 }
expect:
  - { pet: waddler, runs: march, throughout: [40, 200] }
  - { pet: waddler, near: [33.5, 64, 0.5], within: 14, throughout: [500, 1000] }
  - { pet: waddler, starts: march, between: [1000, 1015] }
  - { pet: waddler, starts: march, times: 2 }
  - { pet: waddler, effect: teleport, never: true }
  - { pet: waddler, near: [1.5, 64, 1.5], within: 9 }
