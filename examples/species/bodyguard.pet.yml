name: Bodyguard
body: WOLF
locomotion: GROUNDED
behaviors: [stay, follow_owner, bodyguard, wander]
