//! What an author should know about a scene that can be played all the same.

use petmind_engine::content::Diagnostic;

use super::Scene;
use crate::mock::BlockState;

impl Scene {
    /// Remarks on block states that the game would not accept, and on events that never come.
    pub fn notes(&self) -> Vec<Diagnostic> {
        let worlds = self.world.iter().chain(self.worlds.values());
        let grounds = worlds.map(|world| (world.line, &world.ground_block));
        let areas = self.areas().map(|area| (area.line, &area.block));
        let cues = self.events.iter().map(|cue| (cue.line, &cue.block));
        let claims = self.expect.iter().map(|claim| (claim.line, &claim.block));
        let mut notes = Vec::new();
        for (line, text) in grounds.chain(areas).chain(cues).chain(claims) {
            let read = text.as_deref().and_then(|text| BlockState::read(text).ok());
            let remarks = read.into_iter().flat_map(|(_, remarks)| remarks);
            notes.extend(remarks.map(|remark| self.problem(line, remark).remedy("Correct it or remove it").mistake()));
        }
        for (line, tick) in self.events.iter().filter_map(|cue| Some((cue.line, cue.tick?))) {
            if tick > self.ticks {
                let message = format!("this event is at tick {tick}, but the scene ends at tick {}", self.ticks);
                notes.push(self.problem(line, message).remedy("Move it, or raise `ticks`").mistake());
            }
        }
        notes
    }
}
