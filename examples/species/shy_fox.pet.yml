name: Shy Fox
body: FOX
locomotion: GROUNDED
behaviors: [stay, follow_owner, shy, idle_look]
