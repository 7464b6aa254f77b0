name: Companion
body: WOLF
locomotion: GROUNDED
behaviors: [stay, party, follow_owner, wander, idle_look]
