name: Hungry Cat
body: CAT
locomotion: GROUNDED
behaviors: [stay, follow_owner, hungry, idle_look]
