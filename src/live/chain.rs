//! Puts a problem's rules in order. The schedule and the list of its rules are both made here, from
//! the same calls, so they cannot differ.

use std::any::TypeId;

use bevy_ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};

pub type Systems = ScheduleConfigs<ScheduleSystem>;

/// One function of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The function's name in the source.
    pub name: &'static str,
    pub kind: RuleKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// A function that runs once, before the first step.
    Preparation,
    /// A system, with the type by which the schedule knows it.
    System(TypeId),

    /// A function that the system before it calls.
    Helper,
}

/// A function or a system, with its name in the source.
#[derive(Clone, Copy)]
pub struct NamedFunction<F> {
    pub name: &'static str,
    pub function: F,
}

/// Makes a [`NamedFunction`] of a plain function.
macro_rules! function {
    ($function:ident) => {
        $crate::live::chain::NamedFunction { name: stringify!($function), function: $function }
    };
}
pub(super) use function;

pub type NamedSystem = NamedFunction<ScheduleSystem>;

pub fn system<Marker, F: IntoSystem<(), (), Marker>>(function: F) -> NamedSystem {
    NamedFunction { name: short_name::<F>(), function: Box::new(IntoSystem::into_system(function)) }
}

/// The name of a type or a function, without its path.
pub fn short_name<T>() -> &'static str {
    let path = std::any::type_name::<T>();
    path.rsplit("::").next().unwrap_or(path)
}

#[derive(Default)]
pub struct Chain {
    pub rules: Vec<Rule>,
    groups: Vec<Systems>,
    after_each: Option<fn(&mut World, &'static str)>,
}

impl Chain {
    /// A chain in which `after_each` runs after each system, and gets that system's name.
    pub fn calling_after_each(after_each: fn(&mut World, &'static str)) -> Self {
        Self { after_each: Some(after_each), ..Self::default() }
    }

    pub fn prepared_by<F>(&mut self, preparation: NamedFunction<F>) {
        self.rules.push(Rule { name: preparation.name, kind: RuleKind::Preparation });
    }

    pub fn calling<F>(&mut self, helper: NamedFunction<F>) {
        self.rules.push(Rule { name: helper.name, kind: RuleKind::Helper });
    }

    pub fn always(&mut self, system: NamedSystem) {
        let systems = self.add([system]);
        self.groups.extend(systems);
    }

    pub fn when<Marker>(
        &mut self,
        condition: impl SystemCondition<Marker>,
        systems: impl IntoIterator<Item = NamedSystem>,
    ) {
        let mut systems = self.add(systems);
        let group = if systems.len() == 1 { systems.remove(0) } else { in_order(systems) };
        self.groups.push(group.run_if(condition));
    }

    /// The rules, and the systems that make a schedule of them.
    pub fn finish(self) -> (Vec<Rule>, Systems) {
        (self.rules, in_order(self.groups))
    }

    fn add(&mut self, systems: impl IntoIterator<Item = NamedSystem>) -> Vec<Systems> {
        let mut added = Vec::new();
        for NamedFunction { name, function } in systems {
            self.rules.push(Rule { name, kind: RuleKind::System(function.system_type()) });
            added.push(function.into_configs());
            if let Some(after_each) = self.after_each {
                added.push((move |world: &mut World| after_each(world, name)).into_configs());
            }
        }
        added
    }
}

fn in_order(configs: Vec<Systems>) -> Systems {
    Systems::Configs { configs, collective_conditions: Vec::new(), metadata: Default::default() }
        .chain()
}
