name: Retriever
body: WOLF
locomotion: GROUNDED
behaviors: [stay, follow_owner, retriever, wander]
