//! From a message to its words.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::locale::{CATALOGUES, Locale};
use crate::{Argument, Message};

type Bundle = FluentBundle<FluentResource>;

static FOR_PLAY: [OnceLock<Bundle>; CATALOGUES.len()] = [const { OnceLock::new() }; CATALOGUES.len()];
static THE_REST: [OnceLock<Bundle>; CATALOGUES.len()] = [const { OnceLock::new() }; CATALOGUES.len()];
static SUPPLIED: OnceLock<Bundle> = OnceLock::new();

/// Gives the WebAssembly module its catalogue. It has none built in, because it is checked in and
/// must not go stale with every change of a word.
pub fn supply(tag: &str, catalogue: &str) {
    SUPPLIED.get_or_init(|| bundle(tag, &[catalogue]));
}

fn bundle(tag: &str, texts: &[&str]) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // The marks that isolate arguments would reach terminals and scripts.
    bundle.set_use_isolating(false);
    for &text in texts {
        bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    }
    bundle
}

/// The part of the current language's catalogue that has the message `id`. Each part is parsed when it is first needed.
fn bundle_with(id: &str) -> &'static Bundle {
    if cfg!(target_family = "wasm") {
        return SUPPLIED.get_or_init(|| bundle("en", &[]));
    }
    let locale = Locale::current();
    let (tag, catalogue) = (locale.tag(), locale.catalogue());
    let for_play = FOR_PLAY[locale.0].get_or_init(|| bundle(tag, &[catalogue.engine, catalogue.terminal]));
    if for_play.has_message(id) { for_play } else { THE_REST[locale.0].get_or_init(|| bundle(tag, &[catalogue.rest])) }
}

pub(crate) fn word(message: &Message) -> String {
    let bundle = bundle_with(message.id);
    let Some(pattern) = bundle.get_message(message.id).and_then(|message| message.value()) else {
        return message.id.to_owned();
    };
    let mut arguments = FluentArgs::with_capacity(message.arguments.len());
    for (name, argument) in &message.arguments {
        let value = match argument {
            Argument::Text(text) => FluentValue::from(text.as_str()),
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Message(message) => FluentValue::from(word(message)),
        };
        arguments.set(*name, value);
    }
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}
