//! The engine as a JNI library. The entry points here are the native methods of `dev.petmind.bridge.Channel`.
//!
//! A downcall is one message in a direct buffer, with a snapshot of worlds, players and bodies. Its reply carries
//! the bodies' velocities and facings. Everything else is an upcall through the same two buffers.
#![allow(unsafe_code, reason = "entry points are exported by name, and the channel reads the JVM's memory")]

#[cfg(feature = "bench")]
mod bench;
mod by_hand;
mod channel;
mod downcall;
mod frame;
#[rustfmt::skip]
mod generated;
mod handles;
mod host;
#[cfg(feature = "testing")]
mod probe;
mod session;
mod wire;

use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JObject, JString};
use jni::strings::JNIString;
use jni::sys::{jint, jlong};
use jni::{Env, EnvUnowned, jni_str};

use channel::Channel;
use handles::BridgeError;

/// A tick walks through the same few structures of every pet. This allocator keeps blocks of one size together, so those
/// lie in rows that the processor fetches ahead, on few pages. It serves only this library, and not the JVM.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The protocol that this library speaks.
#[unsafe(no_mangle)]
pub extern "system" fn Java_dev_petmind_bridge_Channel_protocol(_env: EnvUnowned<'_>, _class: JClass<'_>) -> jint {
    generated::VERSION
}

/// Makes a handle that belongs to the calling thread.
#[unsafe(no_mangle)]
pub extern "system" fn Java_dev_petmind_bridge_Channel_open(env: EnvUnowned<'_>, _class: JClass<'_>) -> jlong {
    enter(env, |_| Ok(handles::open()))
}

/// Runs the downcall in the first `length` bytes of the outbox, and gives the length of its reply in the inbox.
#[unsafe(no_mangle)]
pub extern "system" fn Java_dev_petmind_bridge_Channel_call<'local>(
    env: EnvUnowned<'local>,
    this: JObject<'local>,
    handle: jlong,
    length: jint,
) -> jint {
    #[cfg(feature = "bench")]
    bench::DOWNCALLS.add_one();
    enter(env, |env| {
        handles::with(handle, |session| {
            let mut channel = Channel::new(env, &this).map_err(BridgeError::Channel)?;
            let downcall = session.read(channel.read(length).map_err(BridgeError::Channel)?)?;
            let reply = session.run(downcall, &mut channel)?;
            channel.write(&reply).map_err(BridgeError::Channel)
        })
    })
}

/// Frees what a handle stands for.
#[unsafe(no_mangle)]
pub extern "system" fn Java_dev_petmind_bridge_Channel_close(env: EnvUnowned<'_>, _class: JClass<'_>, handle: jlong) {
    enter(env, |_| handles::close(handle));
    // After a server reload another copy of the library takes over, and cannot use what this one's allocator has kept.
    mimalloc::collect(true);
}

/// The JVM unloads the library when this returns, some time after the plugin's class loader is gone. A store's thread
/// may still be waiting for its database then, and would wake up in code that is not there.
#[unsafe(no_mangle)]
pub extern "system" fn JNI_OnUnload(_vm: *mut jni::sys::JavaVM, _reserved: *mut std::ffi::c_void) {
    petmind_store::wait_for_threads();
}

/// Saves what can be saved from any thread, and gives the warnings for the console, one to a line.
#[unsafe(no_mangle)]
pub extern "system" fn Java_dev_petmind_bridge_Channel_emergencyStop<'local>(
    env: EnvUnowned<'local>,
    _class: JClass<'local>,
    handle: jlong,
) -> JString<'local> {
    enter(env, |env| {
        let warnings = handles::emergency_stop(handle)?.join("\n");
        JString::from_str(env, warnings).map_err(|error| BridgeError::Channel(error.to_string()))
    })
}

/// Turns an error, and any panic that is still under way, into a Java exception.
fn enter<'local, T: Default + 'local>(
    mut env: EnvUnowned<'local>,
    work: impl FnOnce(&mut Env<'local>) -> Result<T, BridgeError>,
) -> T {
    env.with_env(|env| {
        work(env).or_else(|error| {
            let class = match error {
                BridgeError::Panicked(_) => jni_str!("dev/petmind/bridge/EnginePanicException"),
                _ => jni_str!("java/lang/IllegalStateException"),
            };
            env.throw_new(class, JNIString::from(error.to_string())).map(|()| T::default())
        })
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}
