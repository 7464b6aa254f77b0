about: The menu says what each pet waits for, and chat says it once for a pet that the player has just been given.
ticks: 200
config: { maxEquippedPets: 0 }
files: { species/golem.pet.yml: '{ name: Golem, body: IRON_GOLEM, locomotion: GROUNDED }' }
world:
  blocks:
    - { from: [-9, 64, -6], to: [9, 80, 6], block: stone }
    - { from: [-8, 64, 0], to: [8, 65, 0], block: air }
players:
  - { name: Kim, at: [0.5, 64, 0.5] }
  - { name: Sam, at: [40.5, 120, 0.5], flying: true }
events:
  - { tick: 2, command: /fmm givepet Kim golem }
  - { tick: 2, command: /fmm givepet Kim reef_darter }
  - { tick: 2, command: /fmm givepet Sam trail_fox }
  - { tick: 10, player: Kim, command: /fmm pets }
  - { tick: 10, player: Sam, command: /fmm pets }
  - { tick: 100, player: Sam, teleport: [40.5, 64, 0.5], flying: false }
expect:
  - { player: Kim, menu: Waiting for more room }
  - { player: Kim, menu: Waiting for water }
  - { player: Sam, menu: Waiting for safe ground, between: [10, 99] }
  - { player: Sam, menu: 'Out. Click', between: [100, 200] }
  - { player: Kim, chat: Golem will come when there is room, times: 1 }
  - { player: Sam, chat: safe ground, times: 1 }
