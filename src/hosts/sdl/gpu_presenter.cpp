#include <memory>
#include <utility>

#include "gfx/viewport.h"
#include "hosts/sdl/presenter.h"

namespace quartet {
namespace {

class GpuPresenter : public Presenter {
 public:
  explicit GpuPresenter(SdlPointer<SDL_Renderer> renderer) : renderer_(std::move(renderer)) {}

  Size pixel_size() const override {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
  }

  bool has_vsync() const override {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    return (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
  }

  void present(const Canvas& canvas, const Viewport& viewport, bool /*afresh*/) override {
    if (!fit(picture_, canvas.size(), SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest)) return;
    SDL_UpdateTexture(picture_.get(), nullptr, canvas.pixels().data(), canvas.size().width * 4);
    SDL_Texture* const texture = viewport.is_whole_multiple()
                                     ? picture_.get()
                                     : enlarged(canvas.size() * viewport.whole_factor());
    const SDL_Rect target{viewport.place.x, viewport.place.y, viewport.place.width,
                          viewport.place.height};
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture, nullptr, &target);
    SDL_RenderPresent(renderer_.get());
  }

 private:
  bool fit(SdlPointer<SDL_Texture>& texture, Size size, SDL_TextureAccess access,
           SDL_ScaleMode scaling) {
    Size present_size;
    if (texture)
      SDL_QueryTexture(texture.get(), nullptr, nullptr, &present_size.width, &present_size.height);
    if (present_size == size) return true;
    texture.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, access, size.width,
                                    size.height));
    if (texture) SDL_SetTextureScaleMode(texture.get(), scaling);
    return texture != nullptr;
  }

  // Sharp-bilinear scaling: enlarge by a whole factor first, so only pixels' edges are blended.
  SDL_Texture* enlarged(Size size) {
    if (!fit(enlarged_, size, SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear)) return picture_.get();
    SDL_SetRenderTarget(renderer_.get(), enlarged_.get());
    SDL_RenderCopy(renderer_.get(), picture_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    return enlarged_.get();
  }

  SdlPointer<SDL_Renderer> renderer_;
  SdlPointer<SDL_Texture> picture_;
  SdlPointer<SDL_Texture> enlarged_;
};

}  // namespace

std::unique_ptr<Presenter> make_gpu_presenter(SDL_Window* window) {
  SdlPointer<SDL_Renderer> renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC));
  return renderer ? std::make_unique<GpuPresenter>(std::move(renderer)) : nullptr;
}

}  // namespace quartet
