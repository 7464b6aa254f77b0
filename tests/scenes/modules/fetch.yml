about: Rex brings back Kim's stick, leaves Alex's bone alone, and lets go of a slime ball when told to stay.
ticks: 520

players:
  - { name: Kim, at: [0.5, 64, 0.5] }
  - { name: Alex, at: [0.5, 64, 6.5] }

pets:
  - { name: Rex, species: dog, owner: Kim, at: [2.5, 64, 0.5] }

events:
  - { tick: 10, player: Kim, throw: stick, to: [16.5, 64, 0.5] }
  - { tick: 200, player: Alex, throw: bone, to: [3.5, 64, 3.5] }
  - { tick: 260, player: Kim, throw: slime_ball, to: [-14.5, 64, 0.5] }
  - { tick: 312, player: Kim, click: Rex }
  - { tick: 400, player: Kim, throw: feather, to: [-6.5, 64, 0.5] }

expect:
  - { pet: Rex, starts: fetch, tick: 10 }
  - { pet: Rex, effect: pick_up, target: stick, between: [20, 110] }
  - { pet: Rex, effect: teleport, never: true }
  - { pet: Rex, effect: drop, target: stick, between: [40, 190] }
  - { mob: stick, near: Kim, within: 1, tick: 199 }
  - { pet: Rex, starts: fetch, never: true, between: [11, 259] }
  - { pet: Rex, effect: pick_up, target: slime_ball, between: [260, 311] }
  - { pet: Rex, effect: drop, target: slime_ball, between: [312, 315] }
  - { pet: Rex, starts: fetch, never: true, between: [312, 520] }
