name: Archer
body: FOX
locomotion: GROUNDED
behaviors: [stay, follow_owner, archer, idle_look]
