about: A zombie patrols between two trees, chases Alex, loses them, and goes back to its route. The studio made its files.
ticks: 800

world:
  blocks:
    - { from: [-8, 64, 0], to: [-8, 67, 0], block: jungle_log }
    - { from: [8, 64, 0], to: [8, 67, 0], block: jungle_log }

players:
  - { name: Alex, at: [0.5, 64, 20.5] }

pets:
  - { name: Zed, species: watchman, at: [0.5, 64, 0.5] }

events:
  - { tick: 200, player: Alex, walk_to: [0.5, 64, 4.5] }
  - { tick: 330, player: Alex, walk_to: [0.5, 64, 12.5], speed: 0.12 }
  - { tick: 420, player: Alex, teleport: [40.5, 64, 40.5] }

expect:
  - { pet: Zed, near: [-6.5, 64, 0.5], within: 2, between: [1, 200] }
  - { pet: Zed, near: [7.5, 64, 0.5], within: 2, between: [1, 240] }
  - { pet: Zed, node: chase, never: true, between: [1, 200] }
  - { pet: Zed, near: Alex, within: 3, tick: 419 }
  - { pet: Zed, node: go_home, status: running, between: [420, 425] }
  - { pet: Zed, near: [-6.5, 64, 0.5], within: 2, between: [500, 800] }
  - { pet: Zed, near: [7.5, 64, 0.5], within: 2, between: [500, 800] }
