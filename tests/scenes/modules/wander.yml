about: Foxes stroll about, with pauses. A player's own never strays far enough to have to follow.
ticks: 1500
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: wild, species: trail_fox, at: [20.5, 64, 0.5] }
  - { name: own, species: trail_fox, owner: Alex, at: [2.5, 64, 0.5] }
expect:
  - { pet: wild, starts: wander, times: [6, 16] }
  - { pet: wild, travels: [15, 70] }
  - { pet: wild, near: [20.5, 64, 0.5], within: 5, throughout: [1, 1500] }
  - { pet: wild, height: 64, throughout: [1, 1500] }
  - { pet: own, travels: [12, 70] }
  - { pet: own, never_runs: follow_owner }
