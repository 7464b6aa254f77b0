about: Bran walks his beat, misses Alex behind the hut, gives chase in the open, and goes back to work.
ticks: 640

world:
  blocks:
    - { from: [-6, 64, 3], to: [-1, 66, 4], block: spruce_planks }    # the hut
    - { from: [-9, 63, 0], to: [9, 63, 0], block: gravel }            # the beat
    - { from: [14, 62, -3], to: [21, 63, 0], block: water }
    - { from: [16, 62, 1], to: [20, 63, 1], block: water }
    - { at: [-9, 64, 4], block: campfire }

players:
  - { name: Alex, at: [-3.5, 64, 5.5], yaw: -90 }

pets:
  - { name: Bran, species: watchdog, at: [0.5, 64, 0.5] }
  - { name: Jo, species: moon_jelly, owner: Alex, at: [-5.5, 65.5, 6.5] }

events:
  - { tick: 230, player: Alex, walk_to: [14.5, 64, 5.5] }
  - { tick: 380, note: Alex throws an ender pearl. }
  - { tick: 380, player: Alex, teleport: [25.5, 64, 3.5] }

expect:
  - { pet: Bran, near: [7.5, 64, 0.5], within: 2, between: [1, 100] }
  - { pet: Bran, near: [-6.5, 64, 0.5], within: 2, between: [100, 230] }
  - { pet: Bran, node: run at them, never: true, between: [1, 230] }
  - { pet: Bran, memory: chasing, value: Alex, tick: 370 }
  - { pet: Bran, near: Alex, tick: 370 }
  - { pet: Bran, node: run at them, status: abandoned, between: [380, 382] }
  - { pet: Bran, near: [-6.5, 64, 0.5], within: 2, between: [400, 640] }
