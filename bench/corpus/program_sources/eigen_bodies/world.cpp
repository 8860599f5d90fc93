#include "body.h"
using namespace Eigen;

void step(const Body *now, Body *next, const int *neighbours, int count) {
  forall(count, [=] DEVICE(int i) {
    Body body = now[i];
    Load load = {Vector3d(0, 0, -9.8), Vector3d::Zero()};
    for (int k = 0; k < 12 && neighbours[12 * i + k] >= 0; k++)
      addContact(body, now[neighbours[12 * i + k]], load);
    advance(body, load, 1e-3);
    next[i] = body;
  });
}

void wobble(const Body *bodies, double *angles, int count) {
  forall(count, [=] DEVICE(int i) {
    Vector3d moments;
    Matrix3d axes;
    principalAxes(bodies[i], moments, axes);
    angles[i] = axes.col(2).dot(spin(bodies[i]).normalized()) * moments(2);
  });
}
