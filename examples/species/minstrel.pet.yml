name: Minstrel Fox
body: FOX
locomotion: GROUNDED
behaviors: [stay, follow_owner, duet, wander, idle_look]
