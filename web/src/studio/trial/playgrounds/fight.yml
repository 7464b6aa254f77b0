about: A zombie walks up and hits Alex, who hits back. Later a skeleton wounds the pet.
ticks: 600
world: { time: 18000 }
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
mobs:
  - { name: Zombie, type: zombie, at: [18.5, 64, 4.5] }
  - { name: Skeleton, type: skeleton, at: [-14.5, 64, -6.5] }
pets:
  - { name: Pet, species: SPECIES, owner: Alex, at: [-1.5, 64, 1.5] }
events:
  - { tick: 20, mob: Zombie, walk_to: [2, 64, 0.5], speed: 0.15 }
  - { tick: 135, player: Alex, hurt: 3, by: Zombie }
  - { tick: 150, mob: Zombie, hurt: 2, by: Alex }
  - { tick: 360, pet: Pet, hurt: 6, by: Skeleton }
  - { tick: 400, pet: Pet, hurt: 6, by: Skeleton }
