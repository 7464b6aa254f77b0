//! The Rust end of `Channel.java`: two direct buffers, and three methods whose ids are looked up once.

use jni::errors::{Error, Result as JniResult};
use jni::objects::{JByteBuffer, JMethodID, JObject};
use jni::signature::{Primitive, ReturnType};
use jni::sys::jvalue;
use jni::{Env, JValueOwned, jni_sig, jni_str};
use once_cell::sync::OnceCell;

use crate::host::Transport;

/// A library is bound to one class loader, so it only ever meets one `Channel` class.
static METHODS: OnceCell<Methods> = OnceCell::new();

/// Each takes one `int`.
#[derive(Clone, Copy)]
struct Methods {
    answer: JMethodID,
    inbox: JMethodID,
    outbox: JMethodID,
}

/// A direct buffer, whose memory stays where it is while `object` refers to it.
struct Buffer<'local> {
    object: JByteBuffer<'local>,
    start: *mut u8,
    capacity: usize,
}

/// The way to Java for the length of one downcall.
pub struct Channel<'a, 'local> {
    env: &'a mut Env<'local>,
    object: &'a JObject<'local>,
    methods: Methods,
    /// Written here and read by Java.
    inbox: Option<Buffer<'local>>,
    /// Written by Java and read here.
    outbox: Option<Buffer<'local>>,
}

impl<'a, 'local> Channel<'a, 'local> {
    /// `object` is the `this` of a native method of the final class `Channel`.
    pub fn new(env: &'a mut Env<'local>, object: &'a JObject<'local>) -> Result<Self, String> {
        let methods = *METHODS.get_or_try_init(|| Methods::find(env, object).map_err(|error| explain(env, &error)))?;
        Ok(Self { env, object, methods, inbox: None, outbox: None })
    }

    /// The first `length` bytes that Java has written.
    pub fn read(&mut self, length: i32) -> Result<&[u8], String> {
        let length = usize::try_from(length).map_err(|_| "a message has a negative length")?;
        let held = self.outbox.take();
        let buffer = self.at_least(held, self.methods.outbox, length)?;
        let start = self.outbox.insert(buffer).start;
        // SAFETY: the buffer holds `length` bytes and `self.outbox` keeps it alive. Java writes to it only on this
        // thread, which cannot make an upcall while the slice borrows `self`.
        Ok(unsafe { std::slice::from_raw_parts(start, length) })
    }

    /// Hands Java a message, and gives its length.
    pub fn write(&mut self, message: &[u8]) -> Result<i32, String> {
        let held = self.inbox.take();
        let buffer = self.at_least(held, self.methods.inbox, message.len())?;
        let start = self.inbox.insert(buffer).start;
        // SAFETY: the buffer has room for the message and `self.inbox` keeps it alive. Its memory is the JVM's, and
        // no slice of it can exist while `self` is borrowed mutably.
        unsafe { std::ptr::copy_nonoverlapping(message.as_ptr(), start, message.len()) };
        Ok(message.len() as i32)
    }

    /// The held buffer if it is large enough, or else the one that `method` gives.
    fn at_least(
        &mut self,
        held: Option<Buffer<'local>>,
        method: JMethodID,
        size: usize,
    ) -> Result<Buffer<'local>, String> {
        match held {
            Some(buffer) if buffer.capacity >= size => return Ok(buffer),
            Some(buffer) => self.env.delete_local_ref(buffer.object),
            None => {}
        }
        let wanted = i32::try_from(size).map_err(|_| "a message is over 2 GiB")?;
        let buffer = self.fetch(method, wanted).map_err(|error| explain(self.env, &error))?;
        if buffer.capacity >= size {
            Ok(buffer)
        } else {
            self.env.delete_local_ref(buffer.object);
            Err("a message is longer than its buffer".into())
        }
    }

    fn fetch(&mut self, method: JMethodID, size: i32) -> JniResult<Buffer<'local>> {
        let raw = self.call(method, ReturnType::Object, size)?.l()?.into_raw();
        // SAFETY: a fresh local reference, owned by nothing else, from a method declared to return a ByteBuffer.
        let object = unsafe { JByteBuffer::from_raw(self.env, raw) };
        let start = self.env.get_direct_buffer_address(&object)?;
        Ok(Buffer { start, capacity: self.env.get_direct_buffer_capacity(&object)?, object })
    }

    fn call(&mut self, method: JMethodID, returns: ReturnType, argument: i32) -> JniResult<JValueOwned<'local>> {
        #[cfg(feature = "bench")]
        crate::bench::UPCALLS.add_one();
        // SAFETY: the id comes from this object's class and takes one int; each caller passes its return type.
        unsafe { self.env.call_method_unchecked(self.object, method, returns, &[jvalue { i: argument }]) }
    }
}

impl Transport for Channel<'_, '_> {
    fn exchange(&mut self, request: &[u8]) -> Result<&[u8], String> {
        let length = self.write(request)?;
        let answer = self.call(self.methods.answer, ReturnType::Primitive(Primitive::Int), length).and_then(|v| v.i());
        // Java complements the length when it has moved to a new outbox. After an exception it may have moved too.
        if !matches!(answer, Ok(0..))
            && let Some(stale) = self.outbox.take()
        {
            self.env.delete_local_ref(stale.object);
        }
        let length = answer.map_err(|error| explain(self.env, &error))?;
        self.read(if length < 0 { !length } else { length })
    }
}

impl Methods {
    fn find(env: &mut Env<'_>, channel: &JObject<'_>) -> JniResult<Self> {
        let class = env.get_object_class(channel)?;
        Ok(Self {
            answer: env.get_method_id(&class, jni_str!("answer"), jni_sig!("(I)I"))?,
            inbox: env.get_method_id(&class, jni_str!("inbox"), jni_sig!("(I)Ljava/nio/ByteBuffer;"))?,
            outbox: env.get_method_id(&class, jni_str!("outbox"), jni_sig!("(I)Ljava/nio/ByteBuffer;"))?,
        })
    }
}

/// Clears a pending exception, since no further JNI call is allowed with one. Java catches the host's own exceptions,
/// so one that gets here came from a JVM too short of stack or memory to describe it.
fn explain(env: &Env<'_>, error: &Error) -> String {
    if env.exception_check() {
        env.exception_clear();
        return "Java failed without a stack trace, probably for lack of stack or memory".into();
    }
    format!("a JNI call failed: {error}")
}
