//! What the page can ask for. `web/src/studio/server.ts` describes the same from its side.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use petmind_engine::content::{Bundle, MAX_TOTAL_BYTES};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::door::{self, Door};
use super::project::{Project, Refusal, Stored};
use super::trial::{self, Drafts, Stage};

const PAGE: &str = include_str!("../../generated/studio.html");

#[derive(Deserialize)]
struct List {
    /// The stamp of the listing that the page has.
    known: Option<String>,
}

#[derive(Deserialize)]
struct Save {
    path: String,
    text: String,
    base: Option<String>,
}

#[derive(Deserialize)]
struct Check {
    drafts: Drafts,
}

#[derive(Deserialize)]
struct Play {
    drafts: Drafts,
    scene: Stage,
}

pub fn router(project: Project, door: Door) -> Router {
    Router::new()
        .route("/", get(Html(PAGE)))
        .route("/list", job(list))
        .route("/save", job(|project, it: Save| project.save(&it.path, &it.text, it.base.as_deref()).map(Value::from)))
        .route("/check", job(|project, it: Check| trial::check(project, it.drafts)))
        .route("/play", job(|project, it: Play| trial::play(project, it.drafts, it.scene)))
        .layer(DefaultBodyLimit::max(MAX_TOTAL_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(door), door::guard))
        .with_state(Arc::new(project))
}

/// Each job has a thread of its own, so that a long scene never holds up a save.
fn job<T: DeserializeOwned + Send + 'static>(
    work: fn(&Project, T) -> Result<Value, Refusal>,
) -> axum::routing::MethodRouter<Arc<Project>> {
    post(move |State(project): State<Arc<Project>>, Json(asked): Json<T>| async move {
        let done = tokio::task::spawn_blocking(move || work(&project, asked).map(Json)).await;
        done.map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, format!("The studio failed: {error}")))
    })
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        match self {
            Self::Outside(why) => (StatusCode::FORBIDDEN, why),
            Self::Changed(why) => (StatusCode::CONFLICT, why),
            Self::Unusable(why) => (StatusCode::UNPROCESSABLE_ENTITY, why),
        }
        .into_response()
    }
}

/// The folder's files, and the bundled ones that it lacks; null when nothing has changed.
fn list(project: &Project, List { known }: List) -> Result<Value, Refusal> {
    let stamp = project.stamp();
    if known.as_ref() == Some(&stamp) {
        return Ok(Value::Null);
    }
    let mut files = project.content();
    let name = |path: &str| (path.starts_with("pet_nodes/"), path.rsplit('/').next().map(str::to_lowercase));
    let present: Vec<_> = files.keys().filter(|it| !it.starts_with("pet_libraries/")).map(|it| name(it)).collect();
    for bundled in Bundle::included().files().iter().filter(|bundled| !present.contains(&name(&bundled.path))) {
        files.insert(bundled.path.clone(), Stored { text: Some(bundled.text.clone()), version: None, fault: None });
    }
    Ok(json!({ "stamp": stamp, "folder": project.name(), "files": files, "scenes": project.scene_paths() }))
}
