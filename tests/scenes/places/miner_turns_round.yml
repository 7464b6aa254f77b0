about: A miner turns round in a tunnel. The flyer that followed has no room to the side, so it slips behind them.
ticks: 600
world:
  blocks:
    - { from: [-20, 64, -6], to: [20, 80, 6], block: stone }
    - { from: [-18, 64, 0], to: [18, 65, 0], block: air }
players: [{ name: Kim, at: [0.5, 64, 0.5], yaw: 90, holding: iron_pickaxe }]
pets: [{ name: jelly, species: moon_jelly, owner: Kim, at: [3.5, 65, 0.5] }]
events: [{ tick: 100, player: Kim, yaw: -90 }]
expect:
  - { pet: jelly, near: [3, 65.2, 0.5], within: 2.4, never: true, between: [220, 600] }
  - { effect: teleport, never: true }
