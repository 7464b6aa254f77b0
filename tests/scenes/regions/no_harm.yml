about: No pet harms what is in a region that denies harm, or strikes out of one.
ticks: 40
files: { species/wasp.pet.yml: "body: BEE\nbehaviors: [{sting: {damage: 2, reach: 2}}]\n" }
world:
  regions:
    - { from: [4, 0, -5], to: [9, 255, 25], deny: [petmind-harm] }
players: [{ name: Kim, at: [0.5, 64, 0.5] }]
mobs:
  - { name: sheltered, type: zombie, at: [4.5, 64, 0.5] }
  - { name: outside, type: zombie, at: [3.5, 64, 20.5] }
  - { name: unprotected, type: zombie, at: [4.5, 64, 40.5] }
pets:
  - { name: into, species: wasp, owner: Kim, at: [3.5, 65, 0.5] }
  - { name: out_of, species: wasp, owner: Kim, at: [4.5, 65, 20.5] }
  - { name: elsewhere, species: wasp, owner: Kim, at: [3.5, 65, 40.5] }
expect:
  - { mob: sheltered, health: 20 }
  - { mob: outside, health: 20 }
  - { mob: unprotected, health: [1, 18] }
