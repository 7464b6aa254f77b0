about: Defends its owner from whoever hurts them, and from monsters that come close.
priority: 8
only_when_needed: true
settings: { sight: 6 }
root: 1
nodes:
  1: { type: sequence, children: [2, 3, 7, 8] }
  2: { type: owner_near, with: { range: 16 } }
  3: { type: priority, name: find a foe, children: [4, 5, 6] }
  4: { type: owner_was_hurt }
  5: { type: owner_attacked }
  6: { type: mob_near, with: { range: $sight } }
  7: { type: play_sound, name: growl, with: { sound: entity.wolf.growl, pause_ticks: 60 } }
  8: { type: attack, with: { damage: 5 } }
