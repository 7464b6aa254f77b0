about: A pet dives at three spots in the pond, comes back with a fish in its beak, and gives it to its owner.
ticks: 400
config: { rules: LATEST }
models: { '*': { bones: [fish] } }
files:
  species/diver.pet.yml: |
    body: CHICKEN
    locomotion: AMPHIBIOUS
    behaviors: [follow_owner, proud, { fishing_trip: { interval_seconds: 5, chance: 1, gift_chance: 1 } }]
  # Keeps it from a second trip.
  pet_behaviors/proud.lua: |
    return ai.module { id = 'fmm:pet/proud', revision = 1, behaviors = { ai.behavior {
        id = 'fmm:pet/proud', priority = 1, controls = { ai.controls.move }, tick = function() end,
        can_start = function(c) return c.perception:nearby(8, 'item')[1] end } } }
world:
  blocks:
    - { from: [5, 59, -6], to: [14, 63, 6], block: water }
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: diver, species: diver, owner: Alex, at: [2.5, 64, 0.5] }
expect:
  - { pet: diver, height: [60, 63], between: [1, 400] }
  - { pet: diver, effect: sound, name: entity.fishing_bobber.splash, times: 3 }
  - { pet: diver, effect: particles, name: splash, times: 3 }
  - { pet: diver, effect: show_bone, name: fish, times: 1 }
  - { pet: diver, effect: gift, target: Alex, name: cod, times: 1 }
  - { pet: diver, effect: hide_bone, name: fish, times: 1 }
  - { pet: diver, near: Alex, within: 3 }
