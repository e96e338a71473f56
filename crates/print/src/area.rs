//! Rectangles to lay out a page with, in points from its top left corner.

pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn centre(self) -> Point {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }

    pub fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        let (width, height) = (self.width - 2.0 * x, self.height - 2.0 * y);
        Self { left: self.left + x, top: self.top + y, width, height }
    }

    /// Shrinks it around its centre, if it is larger.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        self.inset((self.width - width).max(0.0) / 2.0, (self.height - height).max(0.0) / 2.0)
    }

    /// Takes a strip off, and returns the strip. The other cuts do the same.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        self.top += height;
        self.height -= height;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { top: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.left += width;
        self.width -= width;
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { left: self.right(), width, ..*self }
    }

    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.width + gap) / count as f32;
        (0..count).map(move |index| Self {
            left: self.left + pitch * index as f32,
            width: pitch - gap,
            ..self
        })
    }

    /// As many whole rows as fit.
    pub fn rows(self, height: f32) -> impl Iterator<Item = Self> {
        // The allowance keeps an exact fit from being rounded down.
        let count = (self.height / height + 0.001) as usize;
        (0..count).map(move |index| Self { top: self.top + height * index as f32, height, ..self })
    }
}
