//! The enums that the languages share, read from their one declaration in Rust.

use std::fmt::Display;

use gomoku_core::{
    Direction, FoulPolicy, OpeningAction, OpeningRule, Reason, Rule, Shape, Stone, Symmetry,
    ThreatKind, Verdict,
};
use heck::ToSnakeCase;

use crate::read;

pub struct Enum {
    pub name: &'static str,
    pub doc: String,
    /// What stands between `GOMOKU_` and a member's name in C.
    pub c_prefix: &'static str,
    /// What the number 0 means, in the languages that have no optional values.
    pub none_doc: Option<&'static str>,
    pub members: Vec<Member>,
}

pub struct Member {
    /// As in Rust: `DoubleFour`.
    pub ident: String,
    /// As in text: `double_four`.
    pub name: String,
    pub doc: String,
    /// As in C#, and in the C ABI too unless it is a verdict.
    pub number: i32,
}

/// The core's enums. `gomoku-ffi/src/numbers.rs` numbers them in the same way.
pub fn of_the_core() -> [Enum; 11] {
    let core =
        |file: &str, name, c_prefix| Enum::read(&format!("gomoku-core/src/{file}"), name, c_prefix);
    let mut stone = core("stone.rs", "Stone", "STONE").named_as(Stone::ALL);
    stone.none_doc =
        Some("No stone. As an argument: read it from the cell, or take the side to move.");
    for (member, letter) in stone.members.iter_mut().zip([b'B', b'W']) {
        member.number = letter.into();
    }
    let mut reason = core("outcome.rs", "Reason", "REASON").named_as(Reason::ALL);
    reason.none_doc = Some("The game goes on, or the cell is no foul.");
    reason.members.iter_mut().for_each(|member| member.number += 1);
    [
        stone,
        core("rules.rs", "Rule", "RULE").named_as(Rule::ALL),
        core("rules.rs", "FoulPolicy", "ON_FOUL").named_as(FoulPolicy::ALL),
        reason,
        core("symmetry.rs", "Symmetry", "SYMMETRY").named_as(Symmetry::ALL),
        core("outcome.rs", "Verdict", "VERDICT").named_as(Verdict::ALL),
        core("judge/explain/threat.rs", "ThreatKind", "THREAT").named_as(ThreatKind::ALL),
        core("opening_rules.rs", "OpeningRule", "OPENING").named_as(OpeningRule::ALL),
        core("opening_rules.rs", "OpeningAction", "ACTION").named_as(OpeningAction::ALL),
        core("direction.rs", "Direction", "DIRECTION").named_as(Direction::ALL),
        core("judge/shape/kind.rs", "Shape", "SHAPE").named_as(Shape::ALL),
    ]
}

/// The same enums as C has them, where the verdicts share their numbers with the statuses of a move. So
/// a draw is GOMOKU_DRAW, and a win is the winner's stone.
pub fn of_the_c_abi() -> [Enum; 11] {
    let mut enums = of_the_core();
    let verdict = enums.iter_mut().find(|item| item.name == "Verdict").unwrap();
    for (member, number) in verdict.members.iter_mut().zip([0, b'B', b'W', 2, 4]) {
        member.number = number.into();
    }
    enums
}

/// The errors of the C ABI, which count down from -1.
pub fn errors() -> Enum {
    let mut errors = Enum::read("gomoku-ffi/src/failure.rs", "Failure", "ERROR");
    errors.members.iter_mut().for_each(|member| member.number = -1 - member.number);
    Enum { name: "Error", ..errors }
}

/// The enums of game files, which only Python has beside Rust.
pub fn of_records() -> [Enum; 4] {
    [
        ("record.rs", "Recorded"),
        ("review/mod.rs", "MistakeKind"),
        ("replay.rs", "ProblemKind"),
        ("warning.rs", "WarningKind"),
    ]
    .map(|(file, name)| Enum::read(&format!("gomoku-records/src/{file}"), name, ""))
}

impl Enum {
    /// The members are numbered from 0, and named in snake case.
    fn read(path: &str, name: &'static str, c_prefix: &'static str) -> Self {
        let items = syn::parse_file(&read(path)).unwrap().items;
        let declared = items.into_iter().find_map(|item| match item {
            syn::Item::Enum(declared) if declared.ident == name => Some(declared),
            _ => None,
        });
        let declared = declared.unwrap_or_else(|| panic!("{path} has no enum {name}"));
        let member = |(variant, number): (&syn::Variant, i32)| {
            let ident = variant.ident.to_string();
            Member { name: ident.to_snake_case(), ident, doc: summary(&variant.attrs), number }
        };
        let members = declared.variants.iter().zip(0..).map(member).collect();
        Self { name, doc: summary(&declared.attrs), c_prefix, none_doc: None, members }
    }

    /// Takes the names that the core itself prints, such as `rotate_90`.
    fn named_as(mut self, all: &[impl Display]) -> Self {
        assert_eq!(all.len(), self.members.len(), "{}::ALL lacks a member", self.name);
        for (member, value) in self.members.iter_mut().zip(all) {
            member.name = value.to_string();
        }
        self
    }

    /// The members, after one called `None` if the enum needs it.
    pub fn with_none(mut self) -> Self {
        if let Some(doc) = self.none_doc {
            let none =
                Member { ident: "None".into(), name: "none".into(), doc: doc.into(), number: 0 };
            self.members.insert(0, none);
        }
        self
    }

    pub fn c_name(&self, member: &Member) -> String {
        format!("GOMOKU_{}_{}", self.c_prefix, member.name.to_uppercase())
    }
}

/// The first paragraph of a doc comment, on one line.
fn summary(attributes: &[syn::Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| {
        match &attribute.meta.require_name_value().ok()?.value {
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        }
    });
    let summary: String = lines.take_while(|line| !line.is_empty()).collect();
    assert!(
        !summary.contains(['`', '"', '<', '&']),
        "{summary:?} must be plain text in any language"
    );
    summary.trim().into()
}
