about: Jellies float about in their hover band, with pauses. A player's own never strays far enough to have to follow.
ticks: 1500
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: wild, species: moon_jelly, at: [20.5, 65.5, 0.5] }
  - { name: own, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 0.5] }
expect:
  - { pet: wild, starts: drift, times: [6, 16] }
  - { pet: wild, travels: [15, 70] }
  - { pet: wild, near: [20.5, 65.5, 0.5], within: 5.1, throughout: [1, 1500] }
  - { pet: wild, height: [64.7, 66.3], throughout: [1, 1500] }
  - { pet: own, travels: [12, 70] }
  - { pet: own, never_runs: follow_owner }
