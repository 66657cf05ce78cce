//! A game from a category, as the player has chosen it. At a preset, it competes for a best.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster};
use crate::game::dealer::CategoryDealer;
use crate::game::records::{Contest, Feats, Records};
use crate::game::surprises::Surprises;
use crate::game::{Choices, Game, Kind, Plan, Remark, Run, Terms, TimeLimit, Tone};
use crate::generator::{GenerateError, Generator, Options, SizeChoice};
use crate::puzzle::Shape;
use crate::words::{Catalog, Category};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FromCategory {
    /// They make the next game after a save.
    pub choices: Choices,
    /// Whether nothing but the difficulty and the kind was chosen.
    pub is_preset: bool,
}

impl Plan {
    /// A hunt, unless the options or the terms say otherwise.
    pub fn for_category(
        category: &Category,
        options: &Options,
        terms: Terms,
    ) -> Result<Self, GenerateError> {
        let size = match options.size {
            SizeChoice::Fixed(size) => Some((size.width, size.height)),
            SizeChoice::Roomy | SizeChoice::Tight => None,
        };
        let mut choices =
            Choices { difficulty: options.difficulty, size, ..Choices::default() }.on(terms);
        choices.kind = choices.kind.or_one_for(options.layout);
        plan(category, options.clone(), choices)
    }
}

impl Choices {
    /// The game that these choices make of a category.
    pub fn plan(&self, category: &Category) -> Result<Plan, GenerateError> {
        let choices = self.clone().that_apply();
        plan(category, choices.options(), choices)
    }

    fn options(&self) -> Options {
        let shape = self.shape.as_deref().and_then(Shape::named);
        let options = Options { shape, ..self.kind.options(self.difficulty) };
        match self.size {
            Some((width, height)) => options.size(width, height),
            None => options,
        }
    }
}

fn plan(category: &Category, options: Options, choices: Choices) -> Result<Plan, GenerateError> {
    // Options that do not suit the category are refused now, and not when the run is made.
    Generator::from_category(category, &options)?;
    let Choices { kind, time, message, secret, .. } = choices;
    // The options know whether a size is the level's own.
    let is_preset = options.are_preset() && Choices { size: None, ..choices.clone() }.are_usual();
    let rules = choices.rules();
    let dealer = CategoryDealer {
        surprises: Surprises { message, secret },
        is_paced: time.is_none(),
        ..CategoryDealer::new(category, options, kind, rules)
    };
    let choices = Choices { category: Some(category.id.clone()), ..choices };
    Ok(Plan::new(AnyOccasion::Category(FromCategory { choices, is_preset }), dealer))
}

impl AnyOccasion {
    pub(in crate::game) fn unranked(self) -> Self {
        let Self::Category(chosen) = self else { return self };
        Self::Category(FromCategory { is_preset: false, ..chosen })
    }
}

impl Occasion for FromCategory {
    fn label(&self, run: &Run) -> String {
        format!("{} · {}", self.choices.difficulty, run.game.in_a_word())
    }

    fn avoids_repeats_in(&self) -> Option<&str> {
        self.choices.category.as_deref()
    }

    fn compete(&self, run: &Run, records: &mut Records, _: Date) -> Feats {
        let Choices { category, difficulty, kind, .. } = self.choices.clone();
        match category.filter(|_| self.is_preset) {
            Some(category) => records.enter(Contest { category, difficulty, kind }, &run.game),
            None => Feats::default(),
        }
    }

    fn after_a_win(&self, _: &Records) -> Option<Remark> {
        let text = "A custom game sets no best".into();
        (!self.is_preset).then_some(Remark { tone: Tone::Neutral, text })
    }

    fn next(&self, run: &Run, _: &Records, catalog: &Catalog, _: Date) -> Option<Next> {
        run.again().or_else(|| {
            let category = catalog.find(self.choices.category.as_ref()?).ok()?;
            // The size was allowed once, and may be one that the game chose.
            let options =
                Options { any_size: self.choices.size.is_some(), ..self.choices.options() };
            Some(Next::new("Play again", plan(category, options, self.choices.clone()).ok()?))
        })
    }
}

/// An ordinary game on the same subject as another, and as hard.
pub(super) fn more_like(game: &Game, catalog: &Catalog) -> Option<Next> {
    let (category, rules) = (catalog.find(&game.origin()?.category).ok()?, game.rules());
    let time = (rules.limit == TimeLimit::Off).then_some(rules.limit);
    let (difficulty, twists) = (rules.level, rules.twists());
    let choices = Choices { difficulty, kind: game.kind(), time, twists, ..Choices::default() };
    Some(Next::new(format!("More {}", category.name), choices.plan(category).ok()?))
}

/// Pins a kind of game to the title screen.
pub(super) fn poster(name: &'static str, badge: &'static str, kind: &'static Kind) -> Poster {
    Poster {
        name,
        badge: Some(Badge::Plain(badge)),
        text: kind.texts.help.into(),
        entrance: Some(Entrance::AnyCategory(kind)),
        ..Poster::default()
    }
}
