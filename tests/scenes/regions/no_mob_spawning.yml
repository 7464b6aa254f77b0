about: An owned pet appears in a region that keeps mobs from spawning, and a wild one does not.
ticks: 80
world:
  regions:
    - { from: [-50, 0, -50], to: [50, 255, 50], deny: [mob-spawning] }
players: [{ name: Kim, at: [0.5, 64, 0.5], op: true }]
events:
  - { tick: 10, command: /fmm givepet Kim trail_fox }
  - { tick: 40, player: Kim, command: /fmm petadmin spawn trail_fox }
expect:
  - { pets: 1, owner: Kim, throughout: [20, 80] }
  - { pets: 0, wild: true, throughout: [1, 80] }
  - { player: Kim, chat: keeps, never: true }
