//! The commands that change the server's files.

use super::{Call, Outcome};
use crate::content::{Bundle, Diagnostic, Source};
use crate::life::messages::phrase;
use crate::life::{Config, DEFAULT_CONFIG, Life, Mode, Setup, files};
use crate::observe::StopReason;

impl Life {
    pub(super) fn mode(&mut self, call: &mut Call<'_>) -> Outcome {
        if let Some(word) = call.args.first() {
            let named = Mode::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let &(name, mode) = named.ok_or_else(|| call.misuse())?;
            let changed = mode != self.config.mode;
            self.set("mode", name, |config| config.mode = mode)?;
            for id in self.pets.keys().copied().filter(|_| changed).collect::<Vec<_>>() {
                self.redress(call.host, id, StopReason::EntityRemoved);
            }
        }
        self.say(call, phrase!(ModeIs, mode = self.config.mode.name()))
    }

    pub(super) fn switch_import(&mut self, call: &mut Call<'_>) -> Outcome {
        let on = match call.args.first().map(|word| word.to_lowercase()).as_deref() {
            None | Some("on") => true,
            Some("off") => false,
            Some(_) => return Err(call.misuse()),
        };
        self.set("importOriginalPets", &on.to_string(), |config| config.import_original_pets = on)?;
        self.owners.keys().copied().collect::<Vec<_>>().into_iter().for_each(|player| self.import(call.host, player));
        self.say(call, if on { phrase!(ImportOn) } else { phrase!(ImportOff) })
    }

    pub(super) fn update(&mut self, call: &mut Call<'_>) -> Outcome {
        let folder = self.options.content_folder(&self.config);
        let results =
            folder.dir.filter(|_| folder.write_bundled).map_or(Vec::new(), |dir| Bundle::included().update(&dir));
        for result in &results {
            let line = match result {
                Ok(file) if file.edited => phrase!(UpdateBeside, file = file.path),
                Ok(file) => phrase!(Updated, file = file.path),
                Err(cause) => phrase!(Warning, warning = cause.to_string()),
            };
            self.say(call, line)?;
        }
        self.say(call, if results.is_empty() { phrase!(UpToDate) } else { phrase!(UpdateDone) })
    }

    /// Changes one setting, here and in `config.yml`. The file is written only if it can be read, and if the new text
    /// differs from the old in that setting alone.
    fn set(&mut self, key: &str, value: &str, change: impl Fn(&mut Config)) -> Outcome {
        let written = match &mut self.options.setup {
            Setup::Given { config, .. } => {
                change(config);
                Ok(())
            }
            Setup::Server(folder) => files::read_or(folder, "config.yml", DEFAULT_CONFIG, false).and_then(|old| {
                let mut wanted = Config::parse(&old)?.0;
                change(&mut wanted);
                let new = Source::new("config.yml", files::with_key(&old.text, key, value));
                if !Config::parse(&new).is_ok_and(|(config, _)| config == wanted) {
                    return Err(Diagnostic::about(
                        "config.yml",
                        format!("'{key}' has to be set by hand in this layout"),
                    ));
                }
                files::replace(&folder.join("config.yml"), &new.text)
                    .map_err(|cause| Diagnostic::about("config.yml", format!("the file cannot be written: {cause}")))
            }),
        };
        written.map_err(|cause| phrase!(NotSet, cause = cause.to_string()))?;
        change(&mut self.config);
        Ok(())
    }
}
