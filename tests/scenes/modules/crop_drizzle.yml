about: A pet that is still above wheat grows it a stage every five seconds. Wheat under a slab stays as it is.
ticks: 450
files:
  species/cloud.pet.yml: 'behaviors: [{ crop_drizzle: { chance: 1 } }]'
world:
  blocks:
    - { from: [0, 63, 0], to: [4, 63, 0], block: farmland }
    - { from: [0, 64, 0], to: [4, 64, 0], block: wheat }
    - { at: [4, 65, 0], block: oak_slab }
pets:
  - { name: open, species: cloud, at: [0.5, 66.5, 0.5] }
  - { name: roofed, species: cloud, at: [4.5, 66.5, 0.5] }
expect:
  - { pet: open, effect: grow, times: 5 }
  - { block: 'wheat[age=5]', at: [0, 64, 0] }
  - { block: 'wheat[age=0]', at: [1, 64, 0] }
  - { pet: roofed, effect: grow, never: true }
