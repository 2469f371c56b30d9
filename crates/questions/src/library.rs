//! Packs by name.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use quizzard_core::{Accents, Entry, Game, Image, Selection, category_names};
use quizzard_messages::{Locale, message};

use crate::caution::Caution;
use crate::notes::Notes;
use crate::outline::Sketch;
use crate::pack::Pack;
use crate::pack_info::{PackInfo, PackKind};
use crate::survey::{Illustrated, Survey};
use crate::vocabulary;

/// For more entries than this, reading their packs whole is as quick.
const MOST_READ_SINGLY: usize = 100;

/// A pack that was read and counted before the program was built.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub title: &'static str,
    pub language: &'static str,
    pub kind: PackKind,
    pub for_children: bool,
    pub hangman: usize,
    pub wagers: usize,
    pub estimate: usize,
    pub choice: usize,
    pub typed: usize,
    pub quiz: usize,
    pub yaml: &'static str,
    /// As [`Pack::outline`] gives it, or empty.
    pub outline: &'static str,
}

#[derive(Debug)]
struct Shelf {
    info: PackInfo,
    yaml: &'static str,
    outline: &'static str,
    pack: OnceLock<Arc<Pack>>,
    notes: Notes,
    /// By their ids.
    pictures: HashMap<String, Image>,
    /// If `pack` was only surveyed, this has its pictures.
    illustrated: Option<Arc<Illustrated>>,
}

impl Shelf {
    /// The pack as it is listed, which may lack its pictures.
    fn pack(&self) -> &Arc<Pack> {
        self.pack.get_or_init(|| Pack::from_yaml(self.yaml).unwrap_or_default().into())
    }

    fn pack_to_play(&self) -> Arc<Pack> {
        self.illustrated.as_ref().map_or_else(|| Arc::clone(self.pack()), |illustrated| illustrated.pack())
    }

    fn picture(&self, id: &str) -> Option<Image> {
        self.illustrated.as_ref().map_or_else(|| self.pictures.get(id).cloned(), |illustrated| illustrated.picture(id))
    }
}

/// Packs by name. A built-in one is parsed only when it is played. A clone shares its packs.
#[derive(Clone, Debug, Default)]
pub struct Library {
    shelves: Vec<Arc<Shelf>>,
    built_in_accents: Option<Accents>,
}

impl Library {
    /// The names that start with one of these stand for several packs, unless a pack has taken one.
    #[doc(hidden)]
    pub const SETS: [&str; 3] = ["all", "general", "daily"];

    /// Adds `pack`, in place of any other of that name.
    pub fn add(&mut self, name: &str, pack: Pack) {
        self.add_with_notes(name, pack, Vec::new());
    }

    /// Like [`add`](Self::add), with remarks on how the pack was read.
    pub fn add_with_notes(&mut self, name: &str, pack: Pack, notes: Vec<String>) {
        self.add_noted(name, pack, Notes::given(notes));
    }

    /// Like [`add`](Self::add), with [remarks](crate::Report::remarks) that can be had in any language.
    #[doc(hidden)]
    pub fn add_noted(&mut self, name: &str, pack: Pack, notes: Notes) {
        self.add_own(name, pack, notes, None);
    }

    /// Like [`add_noted`](Self::add_noted), for a pack whose pictures are not read until it is played.
    /// It is then played with them as they are at that time.
    pub fn add_surveyed(&mut self, name: &str, survey: &Survey, notes: Notes) {
        self.add_own(name, survey.report.pack.clone(), notes, survey.illustrated.clone());
    }

    fn add_own(&mut self, name: &str, pack: Pack, notes: Notes, illustrated: Option<Arc<Illustrated>>) {
        let info = PackInfo::of(name, &pack);
        let pictures = if illustrated.is_some() { HashMap::new() } else { pack.pictures_by_id() };
        let pack = Arc::new(pack).into();
        self.shelve(Arc::new(Shelf { info, yaml: "", outline: "", pack, notes, pictures, illustrated }));
    }

    /// Adds the own packs of `other`, in place of any of the same names.
    pub fn include(&mut self, other: &Self) {
        for shelf in other.shelves.iter().filter(|shelf| shelf.info.own) {
            self.shelve(Arc::clone(shelf));
        }
    }

    fn shelve(&mut self, own: Arc<Shelf>) {
        self.shelves.retain(|shelf| shelf.info.name != own.info.name);
        self.shelves.insert(self.shelves.partition_point(|shelf| shelf.info.own), own);
    }

    /// The text of the built-in pack called `name`.
    pub fn built_in_yaml(&self, name: &str) -> Option<&'static str> {
        self.shelves.iter().find(|shelf| !shelf.info.own && shelf.info.name == name).map(|shelf| shelf.yaml)
    }

    #[doc(hidden)]
    pub fn add_built_in(&mut self, pack: BuiltIn) {
        let info = PackInfo {
            name: pack.name.into(),
            title: pack.title.into(),
            language: pack.language.into(),
            hangman: pack.hangman,
            wagers: pack.wagers,
            estimate: pack.estimate,
            choice: pack.choice,
            typed: pack.typed,
            quiz: pack.quiz,
            written_as_quiz: pack.kind == PackKind::Quiz,
            for_children: pack.for_children,
            kind: pack.kind,
            own: false,
        };
        self.shelves.push(Arc::new(Shelf {
            info,
            yaml: pack.yaml,
            outline: pack.outline,
            pack: OnceLock::new(),
            notes: Notes::default(),
            pictures: HashMap::new(),
            illustrated: None,
        }));
    }

    /// Has the built-in packs played with `accents`, or with none as they are written.
    pub fn set_built_in_accents(&mut self, accents: Option<Accents>) {
        self.built_in_accents = accents;
    }

    /// The categories that the own pack called `name` has for `game`, in the file's order. A
    /// built-in pack gives none, because it would have to be parsed.
    pub fn own_categories(&self, name: &str, game: Game) -> Vec<&str> {
        let shelf = self.shelves.iter().find(|shelf| shelf.info.own && shelf.info.name == name);
        let entries = shelf.and_then(|shelf| shelf.pack.get()).map_or(&[][..], |pack| pack.entries());
        category_names(entries.iter().filter(|entry| game.deals(entry)))
    }

    /// The remarks that the pack called `name` was added with.
    pub fn notes(&self, name: &str) -> &[String] {
        self.shelves.iter().find(|shelf| shelf.info.name == name).map_or(&[], |shelf| shelf.notes.as_written())
    }

    /// The same in the interface's language, which may take reading the pack's file again.
    pub fn shown_notes(&self, name: &str) -> Vec<String> {
        self.shelves.iter().find(|shelf| shelf.info.name == name).map(|shelf| shelf.notes.shown()).unwrap_or_default()
    }

    /// What is to be said before the pack called `name` is played.
    pub fn cautions(&self, name: &str) -> &[Caution] {
        self.shelves.iter().find(|shelf| shelf.info.name == name).map_or(&[], |shelf| &shelf.notes.cautions)
    }

    /// The content of the picture with this [id](quizzard_core::Image::id), if an own pack has dealt or shown it
    /// and its file is still the same. It may be read from a disk.
    pub fn picture(&self, id: &str) -> Option<Arc<[u8]>> {
        self.shelves.iter().find_map(|shelf| shelf.picture(id)?.bytes())
    }

    /// Every pack, with added ones before built-in ones.
    pub fn packs(&self) -> impl Iterator<Item = &PackInfo> {
        self.shelves.iter().map(|shelf| &shelf.info)
    }

    /// Each language's `general` packs as one.
    pub fn general(&self) -> Vec<PackInfo> {
        let mut sums = BTreeMap::<&str, PackInfo>::new();
        for pack in self.packs().filter(|pack| pack.is_pooled() && !pack.for_children) {
            if let Some(sum) = sums.get_mut(pack.language.as_str()) {
                sum.hangman += pack.hangman;
                sum.wagers += pack.wagers;
                sum.estimate += pack.estimate;
                sum.choice += pack.choice;
                sum.typed += pack.typed;
                sum.quiz += pack.quiz;
            } else {
                let name = format!("general-{}", pack.language);
                let title = message!("deal-all-packs", language = pack.language_name()).into();
                sums.insert(&pack.language, PackInfo { name, title, kind: PackKind::Topic, ..pack.clone() });
            }
        }
        sums.into_values().collect()
    }

    /// The entries of the pack called `name`, if there is one. `all-fr` names all the built-in
    /// French packs for `game` together, and so on; `all` is `all-en`. `general` and `general-fr` are
    /// the same, less the packs [for children](PackInfo::for_children). `daily-fr` is `general-fr` if that has
    /// words and numbers, and otherwise `general-en`. A vocabulary comes with its clues in the interface's language.
    pub fn entries(&self, name: &str, game: Game) -> Option<Vec<Entry>> {
        self.entries_for(name, Some(game))
    }

    /// Like [`entries`](Self::entries), but with no `game` it gives those for any.
    pub fn entries_for(&self, name: &str, game: Option<Game>) -> Option<Vec<Entry>> {
        let mut chosen = self.named(name)?;
        chosen.retain(|shelf| game.is_none_or(|game| shelf.info.count(game) > 0));
        let has_vocabulary = chosen.iter().any(|shelf| shelf.info.kind == PackKind::Vocabulary);
        let own_words = self.own_words().filter(|_| has_vocabulary).map(|shelf| &**shelf.pack());
        let glossary = vocabulary::Glossary::of(own_words);
        let mut entries = Vec::new();
        for shelf in chosen {
            let mut own = shelf.pack_to_play().entries().to_vec();
            if shelf.info.kind == PackKind::Vocabulary {
                glossary.translate(&mut own, shelf.pack().spelling(), &shelf.info.shown_title());
            }
            match self.built_in_accents.filter(|_| !shelf.info.own) {
                Some(accents) => entries.extend(own.iter().map(|entry| entry.with_accents(accents))),
                None => entries.append(&mut own),
            }
        }
        Some(entries)
    }

    /// Whether [`deal_unread`](Self::deal_unread) can know the packs that `name` stands for.
    #[doc(hidden)]
    pub fn has_outline(&self, name: &str) -> bool {
        let are_outlined = |shelves: Vec<&Arc<Shelf>>| shelves.iter().all(|shelf| !shelf.outline.is_empty());
        self.built_in_accents.is_none() && self.named(name).is_some_and(are_outlined)
    }

    /// What `selection` would deal from [`entries`](Self::entries), with no other entry read. Nothing, where
    /// that takes more than the packs' outlines tell.
    #[doc(hidden)]
    pub fn deal_unread(
        &self,
        name: &str,
        game: Game,
        selection: Selection<'_>,
        count: usize,
        last_seen: impl FnMut(&str) -> Option<i64>,
    ) -> Option<Vec<Entry>> {
        let is_a_short_draw = selection.seed.is_some() && count <= MOST_READ_SINGLY && !game.is_as_written();
        if !is_a_short_draw || selection.category.is_some() || !self.has_outline(name) {
            return None;
        }
        let shelves = self.named(name)?.into_iter().filter(|shelf| shelf.info.count(game) > 0);
        let sketches: Vec<_> = shelves.flat_map(|shelf| Sketch::all(shelf.outline, shelf.yaml)).collect();
        let dealt = selection.deal(&sketches, game, count, last_seen).ok()?;
        // With too few, an answer may come again under another clue, of which an outline knows nothing.
        (dealt.len() == count).then(|| dealt.into_iter().map(Sketch::read).collect())?
    }

    /// The pack called `name`. Several that it names together come as one, with the credits of all.
    pub fn pack(&self, name: &str) -> Option<Pack> {
        let shelves = self.named(name)?;
        let mut pack = Pack { entries: self.entries_for(name, None)?, ..Pack::clone(shelves.first()?.pack()) };
        pack.title = shelves[0].info.shown_title();
        if shelves[0].info.kind == PackKind::Vocabulary {
            pack.description = None;
        }
        if shelves.len() > 1 {
            let credits: BTreeSet<_> = shelves.iter().filter_map(|shelf| shelf.pack().credit()).collect();
            pack.credit = Some(Vec::from_iter(credits).join(". "));
            pack.title = message!("deal-all-packs", language = shelves[0].info.language_name()).into();
            pack.description = None;
        }
        Some(pack)
    }

    /// The vocabulary of the interface's language. English needs none, since the clues are written in it.
    fn own_words(&self) -> impl Iterator<Item = &Arc<Shelf>> {
        let locale = Locale::current();
        let is_own = move |pack: &PackInfo| {
            pack.kind == PackKind::Vocabulary && Locale::matching(&pack.language) == Some(locale)
        };
        self.shelves.iter().filter(move |shelf| locale != Locale::ENGLISH && is_own(&shelf.info))
    }

    fn named(&self, name: &str) -> Option<Vec<&Arc<Shelf>>> {
        if let Some(shelf) = self.shelves.iter().find(|shelf| shelf.info.name == name) {
            return Some(vec![shelf]);
        }
        let (set, language) = name.split_once('-').unwrap_or((name, "en"));
        if set == "daily" {
            let has_both = |pack: &PackInfo| pack.language == language && pack.suits(Game::Daily);
            let language = if self.general().iter().any(has_both) { language } else { "en" };
            return self.named(&format!("general-{language}"));
        }
        let is_in_set = |pack: &PackInfo| set == "all" || set == "general" && !pack.for_children;
        let is_named = |pack: &PackInfo| pack.is_pooled() && pack.language == language && is_in_set(pack);
        let shelves: Vec<_> = self.shelves.iter().filter(|shelf| is_named(&shelf.info)).collect();
        Some(shelves).filter(|shelves| !shelves.is_empty())
    }
}
