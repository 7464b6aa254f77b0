//! Handing each command the parts that it needs.

use super::PetSystem;
use crate::pets::commands::{
    Action, CommandResult, Invocation, authors, handovers, help, importing, marches, passports, report, settings,
    stored, wildlife,
};
use crate::pets::messages::Messages;
use crate::world::{Host, PetId, Sender};

impl PetSystem {
    pub fn command(&mut self, host: &mut dyn Host, sender: Sender, args: &[String]) {
        self.server.refresh_worlds(host);
        if let Sender::Player(player) = sender {
            self.notice(host, player);
        }
        let words: Vec<_> = args.iter().map(String::as_str).filter(|word| !word.is_empty()).collect();
        let result = match help::group(&words) {
            Some(group) => help::list(host, &self.server, sender, group),
            None => Invocation::parse(host, sender, &words).and_then(|mut call| self.run(&mut call)),
        };
        if let Err(refusal) = result {
            self.server.reply(host, sender, refusal);
        }
        self.exchange(host);
    }

    pub fn complete(&self, host: &mut dyn Host, sender: Sender, args: &[String]) -> Vec<String> {
        help::complete(host, self.server.content(), &self.owners, sender, args)
    }

    /// A refusal is in the default wording, since it is for a program's author.
    pub fn give(&mut self, host: &mut dyn Host, order: &stored::GiftOrder) -> Result<PetId, String> {
        let Self { server, registry, owners, saving, rng, .. } = self;
        let given = stored::give_for_plugin(host, server, registry, owners, rng, order);
        given.inspect(|&id| saving.confirm_later(id)).map_err(|why| Messages::default().text(&why).to_string())
    }

    fn run(&mut self, call: &mut Invocation<'_>) -> CommandResult {
        let Self { options, server, registry, owners, bodies, offers, menus, saving, selftest, recorder, rng, .. } =
            self;
        match call.action() {
            Action::Help => help::list(call.host, server, call.sender, ""),
            Action::Menu => call.player().and_then(|it| menus.open(call.host, server, registry, bodies, owners, it.id)),
            Action::Passport => passports::show(call, server, registry, bodies),
            Action::Answer => authors::answer(call, bodies.minds_mut()),
            Action::Gift => handovers::gift(call, server, registry, bodies, owners, offers),
            Action::Accept => {
                call.player().and_then(|it| offers.accept(call.host, server, registry, bodies, owners, it.id))
            }
            Action::Decline => call.player().and_then(|it| offers.decline(call.host, server, owners, it.id)),
            Action::Transfer => handovers::transfer(call, registry.journal_mut(), owners, saving.edits()),
            Action::Rename => handovers::rename(call, registry.journal_mut(), owners, saving.edits()),
            Action::Reload => self.reload(call.host, call.sender),
            Action::Check => self.check(call.host, call.sender),
            Action::Inspect => authors::inspect(call, server, registry, bodies),
            Action::Profile => authors::profile(call, bodies.minds_mut()),
            Action::Record => {
                let order = authors::record(call, bodies, options.data_folder())?;
                recorder.start(call.host, server, registry, bodies, &order)
            }
            Action::GiveToAnyone => stored::give_to_anyone(call, server, registry, owners, rng),
            Action::GiveToSelf => stored::give_to_self(call, server, registry, owners, menus, rng),
            Action::Pick => stored::pick(call, server, menus),
            Action::List => stored::list(call, server, registry.journal_mut(), owners),
            Action::Remove => stored::amend(call, server, registry.journal_mut(), owners, false),
            Action::Restore => stored::amend(call, server, registry.journal_mut(), owners, true),
            Action::Backup => stored::backup(call, server, registry.journal_mut()),
            Action::Copy => stored::copy(call, server, registry, bodies),
            Action::Status => stored::status(call, server, registry, bodies, owners),
            Action::Report => report::write(call, options, server, registry, bodies, owners),
            Action::March => marches::march(call, server, bodies.minds_mut()),
            Action::Colony => marches::colony(call, server, bodies.minds_mut()),
            Action::Migrate => wildlife::migrate(call, server, registry, bodies, rng),
            Action::Spawn => wildlife::spawn(call, server, registry, bodies, rng),
            Action::Cluster => wildlife::cluster(call, server, registry, bodies, rng),
            Action::Purge => wildlife::purge(call, server, registry, bodies),
            Action::Mode => settings::mode(call, &mut options.setup, server, registry, bodies),
            Action::Import => importing::import(call, options, server, registry, bodies, owners),
            Action::Update => settings::update(call, options, server),
            Action::Selftest => {
                selftest.ask(call.host, call.sender);
                Ok(())
            }
        }
    }
}
