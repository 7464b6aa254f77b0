about: A region can spare some players, and a later one can allow what an earlier one denies. It holds in its own world only.
ticks: 100
world:
  regions:
    - { from: [50, 255, 50], to: [-50, 0, -50], deny: [petmind-pets], except: [Member] }
    - { from: [20, 60, 20], to: [30, 70, 30], allow: [petmind-pets] }
worlds: { other: {} }
players:
  - { name: Member, at: [0.5, 64, 0.5] }
  - { name: Guest, at: [0.5, 64, 9.5] }
  - { name: Walker, at: [25.5, 64, 25.5] }
  - { name: Abroad, at: [0.5, 64, 0.5], world: other }
pets:
  - { name: members, species: trail_fox, owner: Member, at: [2.5, 64, 0.5] }
  - { name: guests, species: trail_fox, owner: Guest, at: [2.5, 64, 9.5] }
  - { name: walkers, species: trail_fox, owner: Walker, at: [27.5, 64, 25.5] }
  - { name: abroad, species: trail_fox, owner: Abroad, at: [2.5, 64, 0.5], world: other }
expect:
  - { pet: members, present: true, throughout: [1, 100] }
  - { pet: guests, present: false, throughout: [1, 100] }
  - { pet: walkers, present: true, throughout: [1, 100] }
  - { pet: abroad, present: true, throughout: [1, 100] }
