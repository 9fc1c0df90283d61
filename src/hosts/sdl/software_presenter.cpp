#include <memory>
#include <span>
#include <vector>

#include "gfx/enlarger.h"
#include "hosts/sdl/presenter.h"

namespace quartet {
namespace {

// Upscales straight into the window's surface, and only the parts that have changed.
class SoftwarePresenter : public Presenter {
 public:
  explicit SoftwarePresenter(SDL_Window* window) : window_(window) {}

  Size pixel_size() const override {
    Size size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    return size;
  }

  bool has_vsync() const override { return false; }

  void present(const Canvas& canvas, const Viewport& viewport, bool afresh) override {
    SDL_Surface* const surface = SDL_GetWindowSurface(window_);
    // A window that has just been resized gets a new picture in a moment.
    if (surface == nullptr || viewport.window != Size{surface->w, surface->h}) return;
    afresh = afresh || viewport != enlarger_.viewport();
    if (afresh) enlarger_ = Enlarger(viewport);
    const std::span pixels(static_cast<Color*>(surface->pixels),
                           static_cast<std::size_t>(surface->h) * surface->pitch / sizeof(Color));
    std::vector<SDL_Rect> changed;
    for (const Rect area :
         enlarger_.update(canvas, pixels, surface->pitch / static_cast<int>(sizeof(Color))))
      changed.push_back({area.x, area.y, area.width, area.height});
    if (afresh) {
      SDL_UpdateWindowSurface(window_);
    } else if (!changed.empty()) {
      SDL_UpdateWindowSurfaceRects(window_, changed.data(), static_cast<int>(changed.size()));
    }
  }

 private:
  SDL_Window* window_;
  Enlarger enlarger_;
};

}  // namespace

std::unique_ptr<Presenter> make_software_presenter(SDL_Window* window) {
  const Uint32 format = SDL_GetWindowPixelFormat(window);
  if (format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_ARGB8888) return nullptr;
  return std::make_unique<SoftwarePresenter>(window);
}

}  // namespace quartet
