about: A player finds two foxes, tames, names and breeds them, logs out, and has all three after a restart.
ticks: 400
files:
  species/kit.pet.yml: |
    body: FOX
    locomotion: GROUNDED
    tamingFood: [SWEET_BERRIES]
    breedingFood: [GLOW_BERRIES]
    tameChance: 1
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: ma, species: kit, at: [2.5, 64, 0.5] }
  - { name: pa, species: kit, at: [0.5, 64, 2.5] }
events:
  - { tick: 5, player: Alex, click: ma, holding: sweet_berries }
  - { tick: 6, player: Alex, click: pa, holding: sweet_berries }
  - { tick: 10, player: Alex, click: ma, holding: { item: name_tag, name: Ember } }
  - { tick: 15, player: Alex, click: ma, holding: glow_berries }
  - { tick: 16, player: Alex, click: pa, holding: glow_berries }
  - { tick: 100, player: Alex, online: false }
  - { tick: 150, restart: true }
  - { tick: 200, player: Alex, online: true }
  - { tick: 210, player: Alex, command: /fmm pets }
  - { tick: 220, player: Alex, walk_to: [20.5, 64, 0.5] }
expect:
  - { pets: 3, owner: Alex, throughout: [16, 99] }
  - { pets: 0, throughout: [100, 199] }
  - { pets: 3, owner: Alex, throughout: [200, 400] }
  - { player: Alex, menu: Ember, tick: 210 }
  - { pet: kit-1, scale: 0.5, tick: 200 }
  - { pet: kit-1, near: Alex, within: 6, tick: 400 }
