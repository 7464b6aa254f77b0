name: Sentry Cat
body: CAT
locomotion: GROUNDED
behaviors: [stay, follow_owner, sentry]
