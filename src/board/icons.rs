//! The Phosphor icons that Kraj shows. Only those named here are in its font, which keeps the page small.

egui_phosphor::subset! {
    mod phosphor {
        use fill::{
            ARROW_U_UP_LEFT, ARROWS_IN_LINE_HORIZONTAL,
            CARET_DOWN, CARET_LEFT, CARET_RIGHT, CLOCK_COUNTER_CLOCKWISE, COPY, CORNERS_OUT, CROSSHAIR,
            DOTS_THREE_OUTLINE, EXPORT, EYE_SLASH, GAME_CONTROLLER, LIGHTNING, MAGNIFYING_GLASS_MINUS,
            MAGNIFYING_GLASS_PLUS, PAUSE, PLAY, QUESTION, SEAL_QUESTION, SHARE_NETWORK, SIDEBAR_SIMPLE, SKIP_BACK,
            SKIP_FORWARD, SPEAKER_HIGH, SPEAKER_SLASH, STAR, WARNING,
        };
    }
}

pub use phosphor::fill as icon;
